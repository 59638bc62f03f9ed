// Stand-in voices, and the pace that the server would give for them.

import { about } from "#web/i18n.js";
import "../../../tools/support/voices.js";

about.reading = { letters_a_second: 17, letters_in_a_digit: 5, pause_seconds: 0.25 };
