// Stands in for the app's page, and gives its worker the frames that the benchmark serves.

const worker = new Worker("worker/main.js", { type: "module" });
const events = [];
const BLOCK_BYTES = 256;
let pixels = new Uint8Array(0);

function call(method, given, handed = []) {
  worker.postMessage({ id: 1, method, given }, handed);
  return new Promise((done, fail) => {
    worker.onmessage = ({ data }) => {
      if (data.fault) return fail(new Error(data.fault));
      const news = JSON.parse(data.news || "{}");
      events.push(...(news.events ?? []));
      if (data.id) done(news);
    };
  });
}

/** As `Changes` in same_frames.py sends it. */
async function nextFrame() {
  const content = await (await fetch("frame")).arrayBuffer();
  if (!content.byteLength) return null;
  const [width, height, t, count] = new Float64Array(content, 0, 4);
  const [places, blocks] = [new Uint32Array(content, 32, count), new Uint8Array(content, 32 + 4 * count)];
  if (pixels.length < 4 * width * height) pixels = new Uint8Array(4 * width * height + BLOCK_BYTES);
  places.forEach((place, number) => pixels.set(blocks.subarray(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES), place * BLOCK_BYTES));
  return { t, picture: { width, height, data: pixels.slice(0, 4 * width * height) } };
}

const tell = (news) => fetch("news", { method: "POST", body: JSON.stringify(news) });

try {
  for (let film = 0; ; film++) {
    const query = await (await fetch("query")).text();
    const { opening } = (await call("open", [0, `film ${film}`, query, "{}"])).state;
    await tell({});
    for (let frame = await nextFrame(); frame; frame = await nextFrame()) await call("see", [frame.t, opening, 0, frame.picture], [frame.picture.data.buffer]);
    await call("film_ended", [0, opening]);
    await tell({ events: events.splice(0) });
  }
} catch (error) {
  await tell({ fault: error.message });
}
