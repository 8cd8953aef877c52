// The service worker. It keeps one version of the page, and answers from that.
"use strict";

// Other pages on this host have caches too, and so may other copies of this one.
const OURS = `pig ${registration.scope} `;
const CACHE = `${OURS}{{version}}`;
const FILES = ["index.html", "manifest.json", "icon.png"];

addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(OURS) && name !== CACHE;
  const tidy = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(tidy).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const file = event.request.url.slice(registration.scope.length).split(/[?#]/)[0] || "index.html";
  if (!event.request.url.startsWith(registration.scope) || !FILES.includes(file)) return;
  // Some hosts redirect index.html to its folder, and a browser won't open a redirected answer.
  const answer = (kept) => (kept ? new Response(kept.body, kept) : fetch(event.request));
  event.respondWith(caches.match(file, { cacheName: CACHE }).then(answer));
});
