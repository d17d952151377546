// Fyne's browser driver knows only a mouse, so each finger goes straight to the program.
export function passTouches(canvas, app) {
  const phases = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "cancel" };
  for (const [type, phase] of Object.entries(phases)) {
    canvas.addEventListener(type, (event) => {
      if (event.cancelable) event.preventDefault(); // or the browser would add a click of its own
      // With its age, a tap that waited for a slow frame is not taken for a long press.
      const age = performance.now() - event.timeStamp;
      // Safari numbers fingers below zero too, where the mouse has its number.
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        app.touch(phase, identifier >>> 0, clientX * devicePixelRatio, clientY * devicePixelRatio, age);
      }
    }, { passive: false });
  }
}
