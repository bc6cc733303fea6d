import { metrics } from "@opentelemetry/api";
import { PrometheusExporter, PrometheusSerializer } from "@opentelemetry/exporter-prometheus";
import { MeterProvider } from "@opentelemetry/sdk-metrics";

/** Makes the global meter, to which every guard reports. The result gives its metrics as Prometheus reads them. */
export function startMetrics(): () => Promise<string> {
  const exporter = new PrometheusExporter({ preventServerStart: true });
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [exporter] }));
  return async () => new PrometheusSerializer().serialize((await exporter.collect()).resourceMetrics);
}
