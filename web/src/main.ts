import "@/ui/styles/base.css";
import "@/ui/styles/layout.css";
import "@/ui/styles/controls.css";
import { VueQueryPlugin } from "@tanstack/vue-query";
import { createApp } from "vue";
import { queryClient } from "@/api/queries";
import App from "@/app/App.vue";
import { loadLaterPages, router } from "@/app/router";
import { installWorker, recoverFromMissingFiles } from "@/offline/releases";

/** The first page's data comes before what only later taps need. */
const HEAD_START_MILLIS = 1000;

recoverFromMissingFiles(router);
createApp(App).use(router).use(VueQueryPlugin, { queryClient }).mount("#app");
setTimeout(() => {
  // So that a tap needs no network to show a page.
  loadLaterPages().catch(() => undefined);
  void installWorker(router);
}, HEAD_START_MILLIS);
