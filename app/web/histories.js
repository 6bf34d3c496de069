// The review view: takes a site's files, and has the server review them.

import { upload } from "./api.js";
import { HandReplay } from "./hand_replay.js";
import { drawHistoryReport } from "./history_report.js";
import { byId, control, counted, reporting } from "./dom.js";
import { Job } from "./job.js";
import { keepInputs, recall, remember } from "./memory.js";

/** @returns {{id: string, title: string} | undefined} */
const uploaded = () => recall("upload");

function question() {
  const player = control("review-player").value.trim() || undefined;
  return { route: `uploads/${uploaded()?.id}/review`, body: { player, cost: control("review-cost").checked } };
}

function drawUploaded() {
  byId("uploaded").textContent = uploaded()?.title ?? "No file has been chosen yet.";
  control("review-again").disabled = !uploaded();
}

export function startHistories() {
  const form = byId("histories");
  keepInputs(form);
  /** @type {Job<import("./history_report.js").Report>} */
  const job = new Job(byId("histories-job"), {
    form,
    question,
    draw: (report, id) => {
      const replay = new HandReplay(report, id);
      return drawHistoryReport(report, replay);
    },
  });

  const review = (/** @type {File[]} */ files) => reporting(async () => {
    if (files.length === 0) return;
    try {
      const id = await upload(files, (done) => (byId("uploaded").textContent = `Reading file ${done + 1} of ${files.length}…`));
      remember("upload", { id, title: files.length === 1 ? files[0].name : counted(files.length, "file") });
    } finally {
      drawUploaded();
    }
    await job.start();
  });

  control("history-files").onchange = () => {
    review([...(control("history-files").files ?? [])]);
    control("history-files").value = "";
  };
  // Anywhere else, the browser would leave the page to show a dropped file.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    location.hash = "#review";
    review(files);
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    job.start();
  };
  drawUploaded();
  job.resume();
}
