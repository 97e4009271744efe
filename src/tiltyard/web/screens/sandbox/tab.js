// This tab's name, which lasts through a reload.
//
// It is in storage only while the page is away, since a duplicated tab gets a copy of the storage.

const STORE = "tiltyard.sandbox.tab.1";

export const tab = sessionStorage.getItem(STORE) ?? crypto.randomUUID();

sessionStorage.removeItem(STORE);
addEventListener("pagehide", () => sessionStorage.setItem(STORE, tab));
addEventListener("pageshow", () => sessionStorage.removeItem(STORE));
