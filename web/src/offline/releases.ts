import type { Router } from "vue-router";
import { explain } from "@/api/explain";
import { Refusal } from "@/api/refusal";
import { announce } from "@/ui/toasts";

/** TypeScript does not know Trusted Types yet. A trusted URL goes wherever a string does. */
declare const window: {
  trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): Rules };
};

/** Keeps the storefront on this device, and moves an open page to a new release when it next changes its path. */
export async function installWorker(router: Router) {
  // Browsers have service workers only over HTTPS and on localhost.
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;

  let release = workers.controller;
  let outdated = false;
  workers.addEventListener("controllerchange", () => {
    outdated = release !== null;
    release = workers.controller;
  });
  router.afterEach((to, from, failure) => {
    if (outdated && !failure && to.path !== from.path) location.reload();
  });

  const rules: { createScriptURL(ignored: string): string } = { createScriptURL: () => "/sw.js" };
  const policy = window.trustedTypes?.createPolicy("service-worker", rules) ?? rules;
  // Each visit tries again, and the pages work without it.
  const registration = await workers.register(policy.createScriptURL("")).catch(() => undefined);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}

/** Some pages' files are loaded on demand, which fails without a network and after a new release replaced them. */
export function recoverFromMissingFiles(router: Router) {
  const missing = new WeakSet<Error>();
  addEventListener("vite:preloadError", ({ payload }) => missing.add(payload));
  // A page and its layout are loaded side by side, and the router takes up only the first failure.
  addEventListener("unhandledrejection", (event) => missing.has(event.reason as Error) && event.preventDefault());
  router.onError(async (error, to, from) => {
    if (!missing.has(error as Error)) return console.error(error);
    const site = await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    if (site?.ok) return location.assign(to.fullPath);
    announce(explain(Refusal.own("OFFLINE")), "hot");
    if (!from.matched.length) await router.replace("/");
  });
}
