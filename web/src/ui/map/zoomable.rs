//! An SVG map with pan and zoom by touch, mouse, keyboard and buttons.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::gestures::{Gesture, PointerTracker};
use super::{Area, Point, Viewport};
use crate::platform::prelude::*;

const ZOOM_STEP: f64 = 1.8;
const PAN_STEP: f64 = 48.0;
/// The wheel delta, in pixels, of one zoom step. One event zooms by at most one step.
const WHEEL_PIXELS_PER_STEP: f64 = 120.0;

#[derive(PartialEq, Properties)]
pub struct ZoomableMapProps {
    /// The container's class, which must set a height or an `aspect-ratio`.
    pub class: Classes,
    /// The map's accessible name.
    pub label: AttrValue,
    /// The extent of the map, in map coordinates.
    pub bounds: Area,
    /// The area displayed until the user pans or zooms. Changing it resets the viewport. Defaults to `bounds`.
    #[prop_or_default]
    pub focus: Option<Area>,
    /// The maximum zoom, relative to the scale at which `bounds` fits.
    pub max_zoom: f64,
    /// Renders the content in screen pixels. A tap on the content dispatches a normal `click` event.
    pub draw: Callback<Viewport, Html>,
}

/// The value of `focus` at the user's last gesture, and the resulting viewport.
type UserViewport = Option<(Option<Area>, Viewport)>;

#[component]
pub fn ZoomableMap(props: &ZoomableMapProps) -> Html {
    let &ZoomableMapProps { bounds, focus, max_zoom, .. } = props;
    let lang = use_host().lang;
    let svg = use_node_ref();
    let (width, height) = use_size(&svg);
    let user_viewport = use_mut_ref(UserViewport::default);
    let pointers = use_mut_ref(PointerTracker::default);
    let redraw = use_force_update();

    user_viewport.borrow_mut().take_if(|stored| stored.0 != focus);
    let is_moved = user_viewport.borrow().is_some();
    let base_viewport =
        user_viewport.borrow().map_or(Viewport::fit_area(focus.unwrap_or(bounds), width, height), |stored| stored.1);
    let viewport =
        Viewport { width, height, ..base_viewport }.pan_and_zoom((0.0, 0.0), (0.0, 0.0), 1.0, bounds, max_zoom);

    // Several events may fire before the next render, so each starts from the latest viewport. `None` resets it.
    let on_gesture = Callback::from(move |gesture: Option<Gesture>| {
        let latest_viewport = user_viewport.borrow().map_or(viewport, |stored| Viewport { width, height, ..stored.1 });
        user_viewport.replace(gesture.map(|gesture| {
            (focus, latest_viewport.pan_and_zoom(gesture.from, gesture.to, gesture.factor, bounds, max_zoom))
        }));
        redraw.force_update();
    });
    use_wheel(&svg, &on_gesture);

    let centre = viewport.get_screen_area().centre();
    let onpointerdown = {
        let (svg, pointers) = (svg.clone(), pointers.clone());
        move |event: PointerEvent| {
            pointers.borrow_mut().press_pointer(
                event.pointer_id(),
                get_pointer_position(&svg, &event),
                event.is_primary(),
            );
        }
    };
    let onpointermove = {
        let (svg, pointers, on_gesture) = (svg.clone(), pointers.clone(), on_gesture.clone());
        move |event: PointerEvent| {
            let is_pressed = event.buttons() == 1;
            let gesture = is_pressed
                .then(|| pointers.borrow_mut().move_pointer(event.pointer_id(), get_pointer_position(&svg, &event)));
            if let Some(gesture) = gesture.flatten() {
                // Capture only once dragging starts: an earlier capture would retarget clicks on the content.
                let _ = svg.cast::<Element>().map(|svg| svg.set_pointer_capture(event.pointer_id()));
                on_gesture.emit(Some(gesture));
            }
        }
    };
    let on_release =
        Callback::from(move |event: PointerEvent| pointers.borrow_mut().release_pointer(event.pointer_id()));
    let onkeydown = {
        let on_gesture = on_gesture.clone();
        move |event: KeyboardEvent| {
            if let Some(gesture) = key_to_gesture(&event, centre) {
                event.prevent_default();
                on_gesture.emit(Some(gesture));
            }
        }
    };
    let render_zoom_button = |symbol: &'static str, name: AttrValue, gesture: Option<Gesture>| {
        let onclick = on_gesture.reform(move |_| gesture);
        html! { <button type="button" aria-label={name.clone()} title={name} {onclick}>{ symbol }</button> }
    };
    html! {
        <div class={classes!("zoomable", props.class.clone(), is_moved.then_some("moved"))}>
            <svg ref={svg} viewBox={format!("0 0 {width} {height}")} role="img" aria-label={props.label.clone()}
                tabindex="0" {onkeydown} {onpointerdown} {onpointermove}
                onpointerup={on_release.clone()} onpointercancel={on_release}>
                { props.draw.emit(viewport) }
            </svg>
            <div class="zoom-buttons" data-repeatable="">
                { render_zoom_button("+", t!(lang, "common-zoom-in"), Some(Gesture::from_zoom(centre, ZOOM_STEP))) }
                { render_zoom_button("−", t!(lang, "common-zoom-out"), Some(Gesture::from_zoom(centre, ZOOM_STEP.recip()))) }
                { render_zoom_button("↺", t!(lang, "common-zoom-reset"), None) }
            </div>
        </div>
    }
}

fn key_to_gesture(event: &KeyboardEvent, centre: Point) -> Option<Gesture> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    Some(match event.key().as_str() {
        "+" | "=" => Gesture::from_zoom(centre, ZOOM_STEP),
        "-" => Gesture::from_zoom(centre, ZOOM_STEP.recip()),
        "ArrowLeft" => Gesture::from_pan((PAN_STEP, 0.0)),
        "ArrowRight" => Gesture::from_pan((-PAN_STEP, 0.0)),
        "ArrowUp" => Gesture::from_pan((0.0, PAN_STEP)),
        "ArrowDown" => Gesture::from_pan((0.0, -PAN_STEP)),
        _ => return None,
    })
}

fn get_pointer_position(svg: &NodeRef, event: &MouseEvent) -> Point {
    let rect = svg.cast::<Element>().map(|svg| svg.get_bounding_client_rect());
    let (left, top) = rect.map_or((0.0, 0.0), |rect| (rect.left(), rect.top()));
    (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
}

/// Returns the element's width and height, measured after each render and on window resize.
#[hook]
fn use_size(node: &NodeRef) -> (f64, f64) {
    let size = use_state_eq(|| (360.0, 200.0));
    let (node, setter) = (node.clone(), size.setter());
    use_effect(move || {
        let measure_element = move || {
            let area = node.cast::<Element>().map(|element| element.get_bounding_client_rect());
            if let Some(area) = area.filter(|area| area.width() >= 1.0 && area.height() >= 1.0) {
                setter.set((area.width().round(), area.height().round()));
            }
        };
        measure_element();
        let listener = EventListener::new(&window(), "resize", move |_| measure_element());
        move || drop(listener)
    });
    *size
}

/// Zooms on `wheel` events with Ctrl (which a touchpad pinch sets) or while the map has focus. Other events scroll the
/// page.
#[hook]
fn use_wheel(svg: &NodeRef, on_gesture: &Callback<Option<Gesture>>) {
    let (svg, on_gesture) = (svg.clone(), on_gesture.clone());
    use_effect(move || {
        let listener = svg.cast::<Element>().map(|element| {
            let target = element.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&target, "wheel", options, move |event| {
                let event: &WheelEvent = event.unchecked_ref();
                if event.ctrl_key() || element.matches(":focus").unwrap_or(false) {
                    event.prevent_default();
                    let step_count = (-event.delta_y() / WHEEL_PIXELS_PER_STEP).clamp(-1.0, 1.0);
                    on_gesture
                        .emit(Some(Gesture::from_zoom(get_pointer_position(&svg, event), ZOOM_STEP.powf(step_count))));
                }
            })
        });
        move || drop(listener)
    });
}
