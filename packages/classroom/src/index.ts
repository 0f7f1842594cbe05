export { classroomRooms } from './rules.ts';
export * from './view.ts';
