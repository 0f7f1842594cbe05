export * from './raw-socket.ts';
export * from './relay.ts';
export * from './test-server.ts';
export * from './lesson.ts';
