/** The show's link to Python, typed with its messages and views. */

import { Link } from "../common/link.js";

/** @type {Link<import("./protocol.js").Protocol>} */
export const link = new Link();
