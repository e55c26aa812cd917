/** A login or error page, where a file was expected. */
export const isWebPage = (text: string): boolean =>
  /^\s*(<!--[^>]*>\s*)*<(!doctype\s+html|html|head|body)[\s>]/i.test(text.slice(0, 2000));
