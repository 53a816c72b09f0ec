import "../once.js";
import { wireAutosave } from "./autosave.js";
import { wireFiles } from "./files.js";
import { load, wirePage } from "./page.js";
import { wirePictures } from "./pictures.js";
import { wireReordering } from "./reorder.js";
import { keepUnsent } from "./typing.js";

wireAutosave(() => load());
wirePage();
wireReordering();
wireFiles();
wirePictures();
keepUnsent();
