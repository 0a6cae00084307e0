// The content security policy forbids style attributes. Instead, data-vars="x=3 hue=120" sets --x and --hue.

export function applyVars(element) {
  const wanted = new Map((element.dataset.vars ?? "").split(/\s+/).map((pair) => pair.split("=")));
  for (const property of [...element.style]) {
    if (property.startsWith("--") && !wanted.has(property.slice(2))) element.style.removeProperty(property);
  }
  for (const [name, value] of wanted) {
    if (/^[\w-]+$/.test(name) && /^-?[\d.]+$/.test(value)) element.style.setProperty(`--${name}`, value);
  }
}

export function applyAllVars(root) {
  root.querySelectorAll("[data-vars]").forEach(applyVars);
}
