import "./once.js";
import { wireCopying } from "./copy.js";

wireCopying();
