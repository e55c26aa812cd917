/** All that the model was shown of the user's turns on one request, files included, as one text. */
export const userHistory = ({ history }) =>
  history
    .filter(({ role }) => role === 'user')
    .flatMap(({ text, attachments }) => [text, ...attachments.map((file) => file.text)])
    .join('\n\n');

/** How often the model was shown `part` in the user's turns, on one request. */
export const timesSeen = (message, part) => userHistory(message).split(part).length - 1;
