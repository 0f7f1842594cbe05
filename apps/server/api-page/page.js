// Without `validatorUrl: null`, the page would send the document's address to an outside service.
window.SwaggerUIBundle({
  url: '/api/openapi.json',
  dom_id: '#api',
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  validatorUrl: null,
});

// What Swagger UI's markup lacks for screen readers, added as it draws.
const MISSING = [
  ['.information-container', 'role', 'banner'],
  ['.scheme-container', 'role', 'region'],
  ['.scheme-container', 'aria-label', 'Authorization'],
  ['h3.opblock-tag', 'aria-level', '2'],
  ['.opblock h4', 'aria-level', '3'],
  ['.opblock h5', 'aria-level', '4'],
  ['.responses-table', 'role', 'table'],
  ['.parameters select', 'aria-label', 'Value'],
  ['textarea.body-param__text', 'aria-label', 'Request body'],
];
new MutationObserver(() => {
  for (const [selector, name, value] of MISSING) {
    for (const element of document.querySelectorAll(selector)) element.setAttribute(name, value);
  }
}).observe(document.body, { childList: true, subtree: true });
