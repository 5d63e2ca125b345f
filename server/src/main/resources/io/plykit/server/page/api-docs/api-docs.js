/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, 'SwaggerUIBundle');

swaggerUi({ url: 'openapi.json', dom_id: '#api', tryItOutEnabled: true, validatorUrl: null });
