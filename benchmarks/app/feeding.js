// Stands in for the app's page, and gives its worker the frames that the benchmark serves.

const worker = new Worker("worker/main.js", { type: "module" });
const events = [];

function call(method, given, handed = []) {
  worker.postMessage({ method, given }, handed);
  return new Promise((done, fail) => {
    worker.onmessage = ({ data }) => {
      if (data.fault) return fail(new Error(data.fault));
      const news = JSON.parse(data.news || "{}");
      events.push(...(news.events ?? []));
      done(news);
    };
  });
}

/** A frame is its RGBA pixels, and then its width, height and time. */
async function nextFrame() {
  const content = await (await fetch("frame")).arrayBuffer();
  if (!content.byteLength) return null;
  const [width, height, t] = new Float64Array(content.slice(-24));
  return { t, picture: { width, height, data: new Uint8Array(content, 0, 4 * width * height) } };
}

const tell = (news) => fetch("news", { method: "POST", body: JSON.stringify(news) });

try {
  const query = await (await fetch("query")).text();
  const { opening } = (await call("open", [0, "games", query, "{}"])).state;
  await tell({});
  for (let frame = await nextFrame(); frame; frame = await nextFrame()) await call("see", [frame.t, opening, 0, frame.picture], [frame.picture.data.buffer]);
  await call("film_ended", [0, opening]);
  await tell({ events });
} catch (error) {
  await tell({ fault: error.message });
}
