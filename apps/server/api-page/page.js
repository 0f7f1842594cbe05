// Without `validatorUrl: null`, the page would send the document's address to an outside service.
window.SwaggerUIBundle({
  url: '/api/openapi.json',
  dom_id: '#api',
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
});
