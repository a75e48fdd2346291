//! Hooks that expose asynchronous requests as component state.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use bukva_core::Progress;
use bukva_protocol::{Activity, Failure, Request};
use futures::FutureExt;
use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use yew::prelude::*;

use crate::platform::engine::Engine;
use crate::platform::host::{Host, use_host};

type TaskFn = Rc<dyn Fn(Engine) -> LocalBoxFuture<'static, Result<Rc<dyn Any>, Failure>>>;

#[derive(Clone, Default)]
enum Status {
    #[default]
    Idle,
    Running(Activity),
    Cancelled,
    Failed(Failure),
}

#[derive(Default)]
struct State {
    status: Status,
    value: Option<Rc<dyn Any>>,
    task_fn: Option<TaskFn>,
    abort_handle: Option<AbortHandle>,
    /// For a keyed task, the argument of `task_fn`.
    key: Option<Box<dyn Any>>,
}

impl State {
    fn abort_task(&mut self, status: Status) {
        if let Some(abort_handle) = self.abort_handle.take() {
            abort_handle.abort();
        }
        self.status = status;
    }
}

#[derive(Clone)]
struct Runner {
    state: Rc<RefCell<State>>,
    host: Host,
    redraw: UseForceUpdateHandle,
}

impl Runner {
    fn update_state(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }

    fn spawn_task(&self, task_fn: TaskFn) {
        let progress_runner = self.clone();
        let engine = self.host.engine.with_progress_callback(Callback::from(move |activity| {
            progress_runner.update_state(|state| {
                if let Status::Running(current_activity) = &mut state.status {
                    *current_activity = activity;
                    if activity == Activity::WaitingForTail {
                        let host = &progress_runner.host;
                        host.announce_message(&super::status::format_activity(host.lang, activity));
                    }
                }
            });
        }));
        let runner = self.clone();
        let spawned_fn = task_fn.clone();
        let (future, handle) = abortable(async move { spawned_fn(engine).await });
        let mut state = self.state.borrow_mut();
        state.abort_task(Status::Running(Activity::Loading));
        state.task_fn = Some(task_fn);
        state.abort_handle = Some(handle.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let Ok(result) = future.await else { return };
            // The task may have started a newer task, whose result takes precedence.
            if handle.is_aborted() {
                return;
            }
            runner.update_state(|state| {
                state.status = result.as_ref().err().cloned().map_or(Status::Idle, Status::Failed);
                state.value = result.ok();
            });
        });
    }

    fn restart_task(&self, task_fn: Option<TaskFn>) {
        if let Some(task_fn) = task_fn {
            self.spawn_task(task_fn);
            self.redraw.force_update();
        }
    }

    fn render_status(&self) -> Html {
        let lang = self.host.lang;
        let cancel_runner = self.clone();
        let retry_runner = self.clone();
        let on_cancel =
            Callback::from(move |()| cancel_runner.update_state(|state| state.abort_task(Status::Cancelled)));
        let on_retry = Callback::from(move |()| {
            let task_fn = retry_runner.state.borrow().task_fn.clone();
            retry_runner.restart_task(task_fn);
        });
        let state = self.state.borrow();
        match &state.status {
            Status::Idle => Html::default(),
            &Status::Running(activity) => super::render_progress(lang, activity, on_cancel),
            Status::Cancelled => super::render_cancelled_banner(lang, on_retry),
            Status::Failed(failure) => super::render_failure(lang, failure, failure.is_transient().then_some(on_retry)),
        }
    }

    fn render_container(&self, content: Option<Html>) -> Html {
        let is_running = matches!(self.state.borrow().status, Status::Running(_));
        let is_stale = is_running || matches!(self.state.borrow().status, Status::Cancelled);
        html! {
            <div class={classes!("task", content.is_some().then_some("filled"))} aria-busy={is_running.to_string()}>
                <div class="task-status">{ self.render_status() }</div>
                <div class={classes!("task-result", "stack", is_stale.then_some("stale"))}>{ content }</div>
            </div>
        }
    }
}

/// A handle to a component's asynchronous task, which is cancelled on unmount or restart.
pub struct TaskHandle<T>(Runner, PhantomData<T>);

impl<T> Clone for TaskHandle<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

fn erase_result_type<T: 'static>(task_fn: impl AsyncFn(Engine) -> Result<T, Failure> + 'static) -> TaskFn {
    let task_fn = Rc::new(task_fn);
    Rc::new(move |engine| {
        let task_fn = task_fn.clone();
        async move { Ok(Rc::new(task_fn(engine).await?) as Rc<dyn Any>) }.boxed_local()
    })
}

impl<T: 'static> TaskHandle<T> {
    /// Starts `task_fn`, which may send any number of requests. A retry calls it again.
    pub fn start(&self, task_fn: impl AsyncFn(Engine) -> Result<T, Failure> + 'static) {
        self.0.restart_task(Some(erase_result_type(task_fn)));
    }

    /// Cancels the task and discards its result.
    pub fn clear(&self) {
        self.0.update_state(|state| {
            state.abort_task(Status::Idle);
            state.value = None;
        });
    }

    /// Returns the latest result. It is retained while a newer task runs, to avoid flicker.
    pub fn get_value(&self) -> Option<Rc<T>> {
        self.0.state.borrow().value.clone()?.downcast().ok()
    }

    /// Returns the result only if the most recent task has completed.
    pub fn get_fresh_value(&self) -> Option<Rc<T>> {
        self.get_value().filter(|_| matches!(self.0.state.borrow().status, Status::Idle))
    }

    pub fn is_running(&self) -> bool {
        matches!(self.0.state.borrow().status, Status::Running(_))
    }

    /// Returns the latest progress of the running task.
    pub fn get_progress(&self) -> Option<Progress> {
        if let Status::Running(Activity::Computing(progress)) = self.0.state.borrow().status {
            Some(progress)
        } else {
            None
        }
    }

    /// Whether the task is waiting for the tail of a list to load.
    pub fn is_waiting_for_tail(&self) -> bool {
        matches!(self.0.state.borrow().status, Status::Running(Activity::WaitingForTail))
    }

    pub fn get_failure(&self) -> Option<Failure> {
        if let Status::Failed(failure) = &self.0.state.borrow().status { Some(failure.clone()) } else { None }
    }

    /// Renders progress with a Cancel button, or a failure with a retry button; nothing when idle.
    pub fn render_status(&self) -> Html {
        self.0.render_status()
    }

    /// Renders the status, then the latest result through `render_value`.
    pub fn render_result(&self, render_value: impl FnOnce(&Rc<T>) -> Html) -> Html {
        self.0.render_container(self.get_value().as_ref().map(render_value))
    }
}

#[hook]
fn use_runner() -> Runner {
    let host = use_host();
    let state = use_mut_ref(State::default);
    let cleanup_state = state.clone();
    use_effect_with((), move |()| {
        move || {
            drop(cleanup_state.replace_with(|state| {
                state.abort_task(Status::Idle);
                State::default()
            }))
        }
    });
    Runner { state, host, redraw: use_force_update() }
}

/// Returns a handle for starting a task from an event handler.
#[hook]
pub fn use_task<T: 'static>() -> TaskHandle<T> {
    TaskHandle(use_runner(), PhantomData)
}

/// Sends `request` whenever it changes. `None` sends nothing and discards the reply.
#[hook]
pub fn use_query<R>(request: Option<R>) -> TaskHandle<R::Reply>
where
    R: Request + Clone + PartialEq,
{
    use_keyed_task(request, async |request, engine| engine.send_request(request).await)
}

/// Runs `task_fn` whenever `key` changes. `None` runs nothing and discards the result.
#[hook]
pub fn use_keyed_task<K, T, F>(key: Option<K>, task_fn: F) -> TaskHandle<T>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
    F: AsyncFn(&K, Engine) -> Result<T, Failure> + 'static,
{
    let runner = use_runner();
    let is_unchanged =
        runner.state.borrow().key.as_ref().and_then(|previous_key| previous_key.downcast_ref()) == key.as_ref();
    match key {
        _ if is_unchanged => {}
        Some(key) => {
            runner.state.borrow_mut().key = Some(Box::new(key.clone()));
            runner.spawn_task(erase_result_type(async move |engine| task_fn(&key, engine).await));
        }
        None => runner.state.take().abort_task(Status::Idle),
    }
    TaskHandle(runner, PhantomData)
}
