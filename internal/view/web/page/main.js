// Each module wires its own controls to the state, and renders its own part of the page from it.

/** @import { Info } from "./types.js" */
import { wireAnalysis } from "./analysis.js";
import { request } from "./api.js";
import { wireBoards } from "./boards.js";
import { wireChart } from "./chart.js";
import { wireControls } from "./controls.js";
import { Creator } from "./creator.js";
import { wireDownloads } from "./downloads.js";
import { wireEditor } from "./editor.js";
import { wireFinder } from "./finder.js";
import { wireInspector } from "./inspector.js";
import { wireKeyboard } from "./keyboard.js";
import { openLab } from "./lab.js";
import { wireListing } from "./listing.js";
import { wirePlacing } from "./placing.js";
import { wirePointer } from "./pointer.js";
import { wireReading } from "./reading.js";
import { wireRisk } from "./risk.js";
import { wireRiskCurve } from "./risk-curve.js";
import { wireRoles } from "./roles.js";
import { wireScene } from "./scene.js";
import { BOARD_NAME, openBoard } from "./session.js";
import { wireStatus } from "./status.js";
import { wireTheme } from "./theme.js";
import { wireTimeline } from "./timeline.js";
import { wireView } from "./view.js";

/** @type {Info} */
const info = await request("info");
const creator = new Creator(info);

wireTheme();
wireView();
wireScene();
wireStatus(info);
wireChart();
wireControls();
wireTimeline();
wireEditor();
wirePlacing(info, creator);
wireInspector();
wireFinder();
wireAnalysis();
wireRisk();
wireRiskCurve();
wireListing();
wireRoles();
wireBoards(creator);
wireReading();
wireDownloads();
wirePointer();
wireKeyboard();
if (info.lab) openLab(info);

const asked = new URLSearchParams(location.search).get("board") ?? "";
openBoard(BOARD_NAME.test(asked) ? asked : info.board);
