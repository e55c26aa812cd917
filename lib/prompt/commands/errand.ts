// The chat page's name for `./transfer`, until its imports move.
export { isUnderway, type Seed } from './transfer';
