/** @import * as Api from "./index.js" */

/** @implements {Api.TttError} */
export class TttError extends Error {
  /**
   * @param {Api.Status} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  static {
    this.prototype.name = "TttError";
  }
}
