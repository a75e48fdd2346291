//! Runs the commands on the open world, in order. Each one is computed first, and then stored in one write.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::gesture::{Gesture, InputTracker};
use super::history::{Conflict, Direction, History, STEPS};
use super::naming::compute_operation;
use super::operation::Operation;
use super::stored_world::{WORLDS, World};
use crate::games::names::migration::SHARED_WORLD_LIST;
use crate::platform::engine::Engine;
use crate::platform::store::{Record, use_records};
use crate::ui::prelude::*;

#[derive(Clone)]
enum Command {
    Operation(Operation, Option<Gesture>),
    Step(Direction),
}

/// The handle with which a control edits the world.
#[derive(Clone, PartialEq)]
pub struct WorldEditor {
    pub host: Host,
    /// The stored world.
    pub world: Rc<World>,
    pub on_operation: Callback<Operation>,
}

pub struct EditorState {
    pub editor: WorldEditor,
    /// The world with the settings of the queued operations, which the controls display.
    pub requested_world: World,
    pub is_busy: bool,
    pub input_tracker: Rc<InputTracker>,
    /// `None` if there is no step in that direction.
    pub on_undo: Option<Callback<()>>,
    pub on_redo: Option<Callback<()>>,
    /// The progress, or why the last command failed.
    pub status: Html,
}

#[derive(Clone)]
struct CommandQueue {
    host: Host,
    view: View,
    history: Rc<History>,
    /// The first is running. After a transient failure they remain for a retry, until the next command.
    commands: Rc<RefCell<VecDeque<Command>>>,
}

impl CommandQueue {
    /// Runs the commands until one fails, and returns the notice of the last one.
    async fn run_commands(&self, engine: &Engine) -> Result<Html, Failure> {
        let lang = self.host.lang;
        let mut notice = Html::default();
        loop {
            let command = self.commands.borrow().front().cloned();
            let Some((command, world)) = command.zip(self.history.get_world()) else { return Ok(notice) };
            match command {
                Command::Step(direction) => {
                    if let Err(Conflict) = self.history.apply_step(direction) {
                        return Ok(self.cancel_commands(t!(lang, "names-world-step-conflict")));
                    }
                    notice = Html::default();
                }
                Command::Operation(operation, gesture) => {
                    let computed = compute_operation(engine, &self.host, &self.view, &world, operation).await?;
                    // The world was edited meanwhile, here or in another tab, so compute the operation again.
                    if self.history.get_world() != Some(world) {
                        continue;
                    }
                    let causes = computed.causes.join(" ");
                    let Some(new_world) = computed.world else {
                        return Ok(self.cancel_commands(t!(lang, "names-world-unchanged", causes = causes)));
                    };
                    self.history.commit_world(new_world, gesture);
                    notice = if causes.is_empty() {
                        Html::default()
                    } else {
                        ui::render_notice(t!(lang, "names-world-partly-renamed", causes = causes))
                    };
                }
            }
            self.commands.borrow_mut().pop_front();
        }
    }

    fn cancel_commands(&self, message: AttrValue) -> Html {
        self.commands.borrow_mut().clear();
        ui::render_error(message)
    }

    fn submit_command(&self, task: &ui::TaskHandle<Html>, command: Command) {
        let is_running = task.is_running();
        if !is_running {
            self.commands.borrow_mut().clear();
            task.clear();
        }
        match command {
            // These refer to the displayed places, so they do not wait for a queued operation to move them.
            Command::Operation(operation, gesture) if !operation.needs_naming() => {
                if let Some(mut world) = self.history.get_world().map(Rc::unwrap_or_clone) {
                    operation.apply_settings(&mut world);
                    self.history.commit_world(world, gesture);
                }
            }
            command => {
                let mut commands = self.commands.borrow_mut();
                // Only the latest value of a gesture is computed after the running one.
                if let (2.., Some(Command::Operation(_, Some(queued))), Command::Operation(_, Some(gesture))) =
                    (commands.len(), commands.back(), &command)
                    && queued == gesture
                {
                    commands.pop_back();
                }
                commands.push_back(command);
                drop(commands);
                if !is_running {
                    let queue = self.clone();
                    task.start(async move |engine| queue.run_commands(&engine).await);
                }
            }
        }
    }
}

#[hook]
pub fn use_world_editor(view: &View, world: &Rc<World>) -> EditorState {
    let host = use_host();
    use_records(&STEPS);
    let task = use_task::<Html>();
    let history = use_memo(world.id, |&world_id| History::open(&host.store, world_id).with_initial_world(world));
    let input_tracker = use_memo((), |()| InputTracker::default());
    let commands = use_memo(world.id, |_| RefCell::default());
    let stale_task = task.clone();
    use_effect_with(world.id, move |_| stale_task.clear());
    let queue = CommandQueue { host: host.clone(), view: view.clone(), history: history.clone(), commands };

    let is_busy = task.is_running();
    let mut requested_world = World::clone(world);
    for command in queue.commands.borrow().iter().filter(|_| is_busy) {
        if let Command::Operation(operation, _) = command {
            operation.apply_settings(&mut requested_world);
        }
    }
    let notice = task.get_fresh_value().map(Rc::unwrap_or_clone);
    let status = notice.unwrap_or_else(|| task.render_status());
    let redraw = use_force_update();
    let on_command = Callback::from(move |command| {
        queue.submit_command(&task, command);
        redraw.force_update();
    });
    let tracker = input_tracker.clone();
    let on_operation = on_command.reform(move |operation| {
        let gesture = Gesture::new(&operation, tracker.get_input_id());
        Command::Operation(operation, gesture)
    });
    let editor = WorldEditor { host, world: world.clone(), on_operation };
    use_migration(&editor);

    // A running operation is about to become a step.
    let create_step_callback = |direction| {
        let is_enabled = history.has_step(direction) || is_busy && direction == Direction::Undo;
        is_enabled.then(|| on_command.reform(move |()| Command::Step(direction)))
    };
    let [on_undo, on_redo] = [Direction::Undo, Direction::Redo].map(create_step_callback);
    EditorState { editor, requested_world, is_busy, input_tracker, on_undo, on_redo, status }
}

/// Completes a world of version 1: gives its cultures their pasted list, and finishes its pending naming.
#[hook]
fn use_migration(editor: &WorldEditor) {
    let WorldEditor { host: Host { store, .. }, world, on_operation } = editor.clone();
    use_effect_with((world.id, world.uses_shared_list || world.pending.is_some()), move |_| {
        if world.uses_shared_list {
            let list = store.open(&SHARED_WORLD_LIST).get_text();
            store.open(&WORLDS).update(&world.get_key(), |world| world.adopt_list(&list));
        }
        if world.pending.is_some() {
            on_operation.emit(Operation::Finish);
        }
    });
}
