export class Refusal extends Error {
  /** `status` is undefined if no answer came. */
  constructor(detail, status) {
    super(detail[0].toUpperCase() + detail.slice(1));
    this.status = status;
  }
}

/** A POST if there is a body, or else a GET. */
export async function request(url, secret, body) {
  const headers = { Authorization: `Bearer ${secret}`, "Content-Type": "application/json" };
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), cache: "no-store" };
  let reply, answer;
  try {
    reply = await fetch(url, options);
    answer = await reply.json();
  } catch {
    throw new Refusal("the server could not be reached. Check your connection, and try again.");
  }
  if (!reply.ok) throw new Refusal(answer.detail ?? `the server answered ${reply.status}`, reply.status);
  return answer;
}
