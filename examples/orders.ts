const ORDERS: Record<string, object> = {
  "1001": { status: "shipped", arrives: "Friday" },
  "1002": { status: "held", note: "Identity check, SSN 123-45-6789" },
};

export const findOrder = ({ order }: { order: string }) => ORDERS[order] ?? { status: "unknown" };
