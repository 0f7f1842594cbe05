export { classroomRooms } from './rules.ts';
export * from './view.ts';
export { runTrial } from './workbook/trial.ts';
