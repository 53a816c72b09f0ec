import { ignoreDoubleClicks, wireControls } from "./controls.js";
import { wireKeys } from "./keys.js";
import { openScreen } from "./screen.js";

wireControls(openScreen());
ignoreDoubleClicks();
wireKeys();
