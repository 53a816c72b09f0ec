import { openScreen } from "./screen.js";

openScreen();
