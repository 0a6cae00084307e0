// Small preferences, kept in this browser. Where storage is switched off, they last as long as the page.

const forThisPage = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(`parlour/${name}`);
  } catch {
    return forThisPage.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`parlour/${name}`, value);
  } catch {
    forThisPage.set(name, value);
  }
}
