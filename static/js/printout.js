// The printout's box is the same size on the screen and on paper, so what fits here fits there.

import { fit } from "./fit.js";
import "./print.js";

fit(document);
