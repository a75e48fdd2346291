// Suppresses the second click of a double tap, whether it hits the same control or another that the first one rendered
// at its position. A control opts out with the attribute `data-repeatable`, on itself or on its group.

const CONTROL_SELECTOR = "button, a[href], summary, [role=button]";
const REPEATABLE_SELECTOR = "[data-repeatable]";

/** The longest interval between the clicks of a double tap, inclusive. */
const DOUBLE_TAP_MS = 400;
/** How far the pointer may move between them, in CSS pixels, if it leaves the first click's control. */
const MAX_POINTER_DRIFT = 16;

/** @type {(event: Event, selector: string) => Element | null} */
const findClosest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Records what a click hit, before the app handles it and changes the page.
 * @param {MouseEvent} click
 */
function describeTap(click) {
  const control = findClosest(click, CONTROL_SELECTOR);
  return {
    time: click.timeStamp,
    x: click.clientX,
    y: click.clientY,
    control,
    area: control?.getBoundingClientRect(),
    repeatableGroup: findClosest(click, REPEATABLE_SELECTOR),
  };
}

/** @typedef {ReturnType<typeof describeTap>} Tap */

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isDoubleTap(first, { time, x, y, control, repeatableGroup }) {
  // Rounded, since browsers add jitter to timestamps.
  if (Math.round(time - first.time) > DOUBLE_TAP_MS) return false;
  if (repeatableGroup && repeatableGroup === first.repeatableGroup) return false;
  const { area } = first;
  const isWithinArea = area && x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
  const isSameControl = control !== null && control === first.control;
  return isWithinArea || isSameControl || Math.hypot(x - first.x, y - first.y) <= MAX_POINTER_DRIFT;
}

/** @param {Event} event */
function suppressEvent(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {Document | ShadowRoot} parent an ancestor of the app's root, so that it captures events before the app does
 * @param {AbortSignal} [signal] removes the listeners
 */
export function ignoreDoubleTaps(parent, signal) {
  /** @type {Tap | undefined} */
  let lastAcceptedTap;
  // Only the first click after a press is a tap: a label forwards another to its input.
  let isPressPending = false;

  function onPointerDown() {
    isPressPending = true;
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // Keyboard and synthetic clicks have a `detail` of 0.
    if (!isPressPending || click.detail === 0) return;
    isPressPending = false;
    const tap = describeTap(click);
    if (lastAcceptedTap && isDoubleTap(lastAcceptedTap, tap)) suppressEvent(click);
    else lastAcceptedTap = tap;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && findClosest(event, CONTROL_SELECTOR)) suppressEvent(event);
  }

  const options = { capture: true, signal };
  parent.addEventListener("pointerdown", onPointerDown, options);
  parent.addEventListener("click", /** @type {EventListener} */ (onClick), options);
  parent.addEventListener("keydown", /** @type {EventListener} */ (onKeyDown), options);
}
