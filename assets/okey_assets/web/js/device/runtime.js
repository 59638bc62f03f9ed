// The game's Python on this device. Only the static site starts it.

import { shelf } from "./shelf.js";
import { Supervisor } from "./supervisor.js";

export const runtime = new Supervisor(shelf);
