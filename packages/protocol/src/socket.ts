import type {
  DocumentList,
  DocumentOpenRequest,
  DocumentRequest,
  DocumentUpdate,
  OpenedDocument,
  Transcript,
  TrialRequest,
} from './documents.ts';
import type { ErrorBody } from './refusal.ts';
import type { Accepted, Created, EventPage, Presence, Seated, Snapshot, Update } from './replies.ts';
import type {
  CreateRequest,
  HistoryRequest,
  JoinRequest,
  PlayRequest,
  QuickRequest,
  ResumeRequest,
  RoomRequest,
} from './requests.ts';

/** Every Socket.IO request, with its body and its reply. */
export interface Requests {
  'room:create': { body: CreateRequest; reply: Created };
  'room:join': { body: JoinRequest | ResumeRequest; reply: Snapshot & { token: string } };
  'room:quick': { body: QuickRequest; reply: Seated };
  'room:watch': { body: RoomRequest; reply: Snapshot };
  'room:leave': { body: RoomRequest; reply: object };
  'room:history': { body: HistoryRequest; reply: EventPage };
  'room:rematch': { body: RoomRequest; reply: object };
  'turn:play': { body: PlayRequest; reply: Accepted };
  'document:open': { body: DocumentOpenRequest; reply: OpenedDocument };
  'document:update': { body: DocumentUpdate; reply: object };
  'document:close': { body: DocumentRequest; reply: object };
  'document:list': { body: ResumeRequest; reply: DocumentList };
  'trial:run': { body: TrialRequest; reply: Transcript };
}

/** Every message that the server sends unasked. */
export interface Notices {
  'room:events': { room: string } & Update;
  'room:presence': { room: string } & Presence;
  'room:closed': { room: string };
  /** The subscription has ended because its token now means something else, or nothing. Join again to see. */
  'room:revoked': { room: string };
  'document:updated': DocumentUpdate;
  /** The document is no longer open, because its reader's standing in the class has changed. */
  'document:revoked': DocumentRequest;
}

export type Ack<Reply> = ({ ok: true } & Reply) | { ok: false; error: ErrorBody };
