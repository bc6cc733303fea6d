// Serves every guard's metrics for Prometheus to scrape.
import { metrics } from "@opentelemetry/api";
import { PrometheusExporter } from "@opentelemetry/exporter-prometheus";
import { MeterProvider } from "@opentelemetry/sdk-metrics";

/** Makes a global meter, and gives the handler for your server's `/metrics`. Labels may name tenants, so keep that private. */
export function metricsHandler() {
  const exporter = new PrometheusExporter({ preventServerStart: true });
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [exporter] }));
  return exporter.getMetricsRequestHandler.bind(exporter);
}
