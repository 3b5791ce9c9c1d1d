"""A phone whose camera shows a film, each frame for as long as the page takes to send it."""

import base64
from itertools import islice

import cv2

from companion.vision.films import open_film
from tests.film_clock import PHONE_STEP

CAMERA_FLAGS = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]

# The page draws its video on a canvas once its last frame is answered, so the answer waits for the film's next frame.
# After the film, a page that is loaded again gets the browser's own camera.
FILM_CAMERA = """(width, height, first) => {
  if (location.protocol !== "https:" || sessionStorage.getItem("film-is-over")) return;
  const [send, pen] = [fetch, CanvasRenderingContext2D.prototype];
  const draw = pen.drawImage;
  const loaded = (jpeg) => new Promise((done) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}`, onload: () => done(image) });
  });
  let [picture, sent, answered] = [null, Promise.withResolvers(), Promise.withResolvers()];
  navigator.mediaDevices.getUserMedia = async () => {
    const blank = Object.assign(document.createElement("canvas"), { width, height });
    picture = await loaded(first);
    blank.getContext("2d").fillRect(0, 0, width, height);
    return blank.captureStream();
  };
  pen.drawImage = function (source, ...place) {
    draw.call(this, source instanceof HTMLVideoElement ? picture : source, ...place);
  };
  window.fetch = async (url, options) => {
    if (url !== "api/frame") return send(url, options);
    const answer = await send(url, { ...options, signal: null });
    sent.resolve();
    await answered.promise;
    return answer;
  };
  window.showFrames = async (jpegs) => {
    for (const jpeg of jpegs) {
      [picture] = await Promise.all([loaded(jpeg), sent.promise]);
      answered.resolve();
      [sent, answered] = [Promise.withResolvers(), Promise.withResolvers()];
    }
  };
  window.endFilm = async () => {
    await sent.promise;
    sessionStorage.setItem("film-is-over", "yes");
    window.fetch = send;
    answered.resolve();
  };
}"""
FRAMES_AT_A_TIME = 15


def _as_text(frame):
    return base64.b64encode(cv2.imencode(".jpg", frame.image, [cv2.IMWRITE_JPEG_QUALITY, 85])[1]).decode()


class FilmedPhone:
    """For a server on the film's clock. The page sees the film's first frame until `show_the_film`."""

    def __init__(self, page, url, film):
        self._page, self._frames = page, islice(open_film(film).frames(), 0, None, PHONE_STEP)
        first = next(self._frames)
        height, width, _ = first.image.shape
        page.add_init_script(f"({FILM_CAMERA})({width}, {height}, '{_as_text(first)}')")
        page.goto(url)

    def show_the_film(self):
        while jpegs := [*map(_as_text, islice(self._frames, FRAMES_AT_A_TIME))]:
            self._page.evaluate("showFrames", jpegs)

    def run_on(self):
        """Until now, time has stood still at the film's end."""
        self._page.evaluate("endFilm()")
