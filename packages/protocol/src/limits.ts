/** Sizes and depths. They hold whatever `RATE_LIMITS` says. */
export const LIMITS = {
  /** One Socket.IO message or HTTP body. */
  requestBytes: 256 * 2 ** 10,
  /** A request to create a room, whose options may list a whole board. */
  createBytes: 4 * 2 ** 20,
  /** Up to here an oversize Socket.IO message is answered. Past it, its connection is closed unread. */
  transportBytes: 16 * 2 ** 20,
  nameLength: 32,
  actionIdLength: 64,
  tokenLength: { min: 22, max: 128 },
  movesInMatch: 12,
  /** The most that a move can cost or hit for. */
  movePoints: 999,
  turnSeconds: { min: 1, max: 3600 },
  studentsInClass: 300,
  /** Seats of erased students who had marks are not used again. */
  seatsInClass: 1000,
  realNameLength: 100,
  rosterColumns: 12,
  rosterCellLength: 200,
  /** A roster or a question file. */
  importBytes: 5 * 2 ** 20,
  setsInClass: 40,
  questionsInSet: 100,
  questionSetBytes: 64 * 2 ** 10,
  questionLength: 1000,
  choicesInQuestion: 6,
  answerLength: 200,
  questionSeconds: { min: 5, max: 600 },
  activitiesInClass: 500,
  /** The options of an activity, as JSON. Each of its rooms holds a copy. */
  activityOptionsBytes: 16 * 2 ** 10,
  activityMinutes: 60,
  swissRounds: 12,
  roundRobinEntrants: 64,
  /** Wrong tries after which a student's pass stops working. */
  wrongPasses: 5,
  /** Each has a workbook, which is kept when teams are made anew. */
  teamsMadeInClass: 3000,
  /** A typed document, and one update to it, in Yjs's encoding. */
  documentBytes: 2 ** 20,
  documentUpdateBytes: 128 * 2 ** 10,
  documentBytesInClass: 64 * 2 ** 20,
  documentsByConnection: 650,
  flowchartSteps: 24,
  /** The inputs of one Bug Hunter row. */
  trialInputs: 100,
  trialInputLength: 200,
  trialSeedLength: 20,
  trialOptionsBytes: 500,
  gridSide: { min: 2, max: 1000 },
  /** Robots on a grid, and pieces in one list of options. A count of dinosaurs may fill the grid. */
  gridPieces: 100_000,
  /** Seats in a sandbox, a hunt or a Rescue race. */
  gridPlayers: 60,
  /** The length of a hunt or a Rescue race. */
  gridSeconds: { min: 1, max: 3600 },
  /** Rows, and columns, in one HTML table of a grid. */
  gridWindow: 100,
  /** For each player. */
  versusTurns: 1000,
  levelSide: { min: 2, max: 20 },
  levelTurns: 999,
  /** What is typed for one turn of a Factory game. */
  inputLength: 200,
  entriesInRoom: 500_000,
  spectatorsInRoom: 5000,
  eventsInPage: 500,
  waitSeconds: 60,
  liveMatchesListed: 50,
  /** Deals and reviews that wait for the worker thread. */
  jobsQueued: 1000,
  /** Bytes queued for a connection that has stopped reading, before it is dropped. */
  backlogBytes: 4 * 2 ** 20,
} as const;

export interface Rate {
  count: number;
  seconds: number;
}

/** Rates and counts for each client. `RATE_LIMITS=off` lifts them. */
export const CLIENT_LIMITS = {
  /** For each Socket.IO connection, and for each seat or host over HTTP. */
  requests: { count: 300, seconds: 5 },
  newRoomsByConnection: { count: 60, seconds: 60 },
  newRoomsByAddress: { count: 3000, seconds: 60 },
  wrongCodesByConnection: { count: 10, seconds: 30 },
  wrongCodesByAddress: { count: 1000, seconds: 60 },
  editsByConnection: { count: 100, seconds: 5 },
  documentOpeningsByConnection: { count: 100, seconds: 2 },
  trialsByConnection: { count: 60, seconds: 10 },
  trialsByAddress: { count: 3000, seconds: 10 },
  roomsByConnection: 500,
  connectionsByAddress: 10_000,
} as const;

/** Waits that players can notice, in seconds. */
export const WAITS = {
  /** How long an opponent must be away before a match without a clock can be claimed. */
  claimAfter: 60,
  /** How long a seat counts as present after an HTTP request. */
  httpPresence: 30,
  /** How long a quick match waits for a stranger before it closes. */
  quickMatch: 300,
} as const;
