//! The whole game, and ways to look at it.

use std::{rc::Rc, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    input_focus::InputDispatchPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    ui_widgets::{ScrollIntoView, Slider},
    window::{PrimaryWindow, WindowResized},
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    app::game_plugins,
    art::stage,
    grid::Tile,
    platform::clipboard,
    sim::{SimView, Simulation, tests::house},
    window::{
        action::{Action, Requested},
        camera::MapCamera,
        game::Game,
        home::Home,
        input::Solid,
        saving::{Destination, Travel, finish_autosave, go_to},
    },
};

const FRAME: TimeUpdateStrategy = TimeUpdateStrategy::ManualDuration(Duration::from_millis(50));

pub struct Rig {
    pub app: App,
    pub window: Entity,
    pub home: Rc<TempDir>,
    /// Events pile up, as they do during a slow frame.
    pub(super) is_stalled: bool,
}

impl Rig {
    pub fn new(drawing: &str) -> Self {
        Self::playing(house(drawing))
    }

    pub fn playing(room: Simulation) -> Self {
        Self::start(Destination::Room(Box::new(Game::new(room))), Rc::new(TempDir::new().unwrap()))
    }

    pub fn at_title() -> Self {
        Self::start(Destination::Title, Rc::new(TempDir::new().unwrap()))
    }

    /// A second copy of the game, with the same files.
    pub fn twin(&self) -> Self {
        Self::start(Destination::Title, self.home.clone())
    }

    /// The game started afresh, with the same files.
    pub fn restart(self) -> Self {
        Self::start(Destination::Title, self.home)
    }

    fn start(destination: Destination, home: Rc<TempDir>) -> Self {
        let mut app = App::new();
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins = DefaultPlugins.set(no_gpu).disable::<WinitPlugin>().disable::<LogPlugin>();
        app.insert_resource(Home { data: home.path().into(), config: home.path().into() });
        let plugins =
            plugins.disable::<TerminalCtrlCHandlerPlugin>().disable::<InputDispatchPlugin>();
        // With no renderer Bevy leaves this out, and then panics when a camera is despawned.
        app.add_plugins((plugins, SyncWorldPlugin, game_plugins));
        app.init_resource::<clipboard::Backend>();
        app.insert_resource(FRAME);
        // So that no test depends on how fast another thread is.
        app.add_systems(First, finish_autosave);
        app.finish();
        go_to(&mut app.world_mut().commands(), destination);
        app.world_mut().flush();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut rig = Self { app, window, home, is_stalled: false };
        rig.frames(3);
        rig
    }

    /// One of the saves that are kept of every mode.
    pub fn open_sample(&mut self, name: &str) -> &mut Self {
        let path = format!("{}/tests/fixtures/saves-2/{name}.save", env!("CARGO_MANIFEST_DIR"));
        let version = self.resource::<Game>().version();
        self.request(Travel::OpenFile(path.into())).frames(3);
        assert_ne!(self.resource::<Game>().version().0, version.0, "{name} did not open");
        self
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// In few frames, each as long as the game allows.
    pub fn seconds(&mut self, count: usize) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
        self.frames(4 * count).app.insert_resource(FRAME);
        self
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn view(&self) -> SimView<'_> {
        self.resource::<Game>().view()
    }

    /// The commands sent so far, without their ticks.
    pub fn lines(&self) -> Vec<String> {
        self.view()
            .report()
            .orders
            .iter()
            .map(|line| line.text.splitn(3, ' ').last().unwrap().into())
            .collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.app
            .world_mut()
            .query::<&Text>()
            .iter(self.app.world())
            .any(|text| text.contains(words))
    }

    pub fn pixel_of(&self, x: i32, y: i32) -> Vec2 {
        self.resource::<MapCamera>().on_screen(stage::centre_of(Tile::new(x, y)))
    }

    /// As if a key or a button had asked for it.
    pub fn request(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app.world_mut().trigger(Requested(action.into()));
        self.app.world_mut().flush();
        self
    }

    /// The middle of the topmost button with this action.
    pub fn button(&mut self, action: impl Into<Action>) -> Vec2 {
        let button = self.button_node(&action.into());
        self.app.world().get::<UiGlobalTransform>(button).unwrap().translation
    }

    /// The same, once any list that it is in has been scrolled to it.
    pub fn scroll_to(&mut self, action: impl Into<Action>) -> Vec2 {
        let action = action.into();
        let entity = self.button_node(&action);
        self.app.world_mut().trigger(ScrollIntoView { entity });
        self.frames(1).button(action)
    }

    fn button_node(&mut self, action: &Action) -> Entity {
        let world = self.app.world_mut();
        let mut buttons = world.query::<(Entity, &Solid, &bevy::ui::ComputedStackIndex)>();
        let found =
            buttons.iter(world).filter(|(_, solid, _)| solid.action.as_ref() == Some(action));
        let topmost = found.max_by_key(|(.., order)| order.0);
        topmost.unwrap_or_else(|| panic!("no button for {action:?}")).0
    }

    /// Of every button, in a dialog or under it.
    pub fn actions(&mut self) -> Vec<Action> {
        let world = self.app.world_mut();
        world.query::<&Solid>().iter(world).filter_map(|solid| solid.action.clone()).collect()
    }

    /// The middle of the only slider.
    pub fn slider(&mut self) -> Vec2 {
        let world = self.app.world_mut();
        let mut sliders = world.query_filtered::<&UiGlobalTransform, With<Slider>>();
        sliders.single(world).unwrap().translation
    }

    pub fn clipboard(&self) -> String {
        self.resource::<clipboard::Backend>().0.clone()
    }

    /// For work that is done on another thread.
    pub fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..6000 {
            if is_done(self.frames(1)) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("gave up waiting");
    }

    pub fn map(&self) -> String {
        self.view().grid().rows().collect::<Vec<_>>().join(" ")
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(size.x, size.y);
        self.app.world_mut().write_message(WindowResized {
            window: self.window,
            width: size.x,
            height: size.y,
        });
        self.frames(3)
    }
}
