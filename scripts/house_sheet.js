// Runs in the game's page. Lays out the house in every state and scene, each held still.
async ([group, width]) => {
  const { href } = document.querySelector("link[rel=stylesheet]");
  const load = (name) => import(new URL(`../${name}.js`, href));
  const { House } = await load("house/house");
  const { comeHome, scatter } = await load("house/finales");
  const { Props } = await load("toy/props");
  await (await load("house/layers")).loadArt();
  await (await load("cards/kit")).fetchKit();
  const players = ["red", "blue", "green", "yellow"].map((color) => ({ color }));
  const all = (mood) => players.map(() => mood);

  /** A clock that skips the first `skipped` movements, and stops the rest part of the way through. */
  const stoppedClock = (skipped, part) => ({
    hurrying: true,
    sound() {},
    animate(element, poses, duration, easing = "ease-out") {
      if (skipped-- > 0) return Promise.resolve();
      const keyframes = poses.map((pose) =>
        typeof pose === "string" ? { transform: pose } : pose,
      );
      const animation = element.animate(keyframes, { duration, easing });
      animation.pause();
      animation.currentTime = duration * part;
      return new Promise(() => {});
    },
  });
  const still = (name, count, moment) => ({ name, count, moment });
  const scene = (name, moment, act, part = 0.5, skipped = 0) => ({
    name,
    count: 8,
    moment,
    act,
    part,
    skipped,
  });
  const damage = (count, ...lefts) =>
    lefts.map((left) => still(`${left} of ${count}`, count, { left }));
  const ducking = { moods: all("ducking") };
  const groups = {
    damage: damage(8, 8, 7, 6, 5, 4, 3, 2, 1, 0),
    puzzles: [
      ...damage(1, 1),
      ...damage(2, 1),
      ...damage(4, 4, 3, 1),
      ...damage(99, 99, 70, 30, 2),
    ],
    scenes: [
      still("napping, stuck, cheering, glum", 8, {
        moods: ["napping", "stuck", "cheering", "glum"],
      }),
      scene("swapping rooms", {}, (house) => house.show({ rooms: [1, 0, 2, 3] }, true), 0.3),
      scene("a miss", { ...ducking, threat: "meteors" }, (_, props) => props.showDie(false)),
      scene("safe", { moods: all("cheering"), threat: "meteors" }, (house, props) => {
        props.showDie(true);
        house.receive();
      }),
      still("space cows", 8, { ...ducking, threat: "meteors", picture: "space-cows" }),
      still("a whale", 8, { ...ducking, threat: "meteors", picture: "space-whale", left: 5 }),
      still("a guest", 8, { moods: ["cheering", "calm", "calm", "calm"], picture: "space-dog" }),
      still("the robot", 8, { ...ducking, threat: "robot" }),
      still("Zorgons", 8, { ...ducking, threat: "zorgons" }),
      still("Zorgons, at the last piece", 8, { ...ducking, threat: "zorgons", left: 1 }),
      scene(
        "fire",
        { moods: all("cheering"), threat: "zorgons" },
        (house, props) => props.playToken("fire", house.element, () => house.receive()),
        0.7,
        1,
      ),
      scene("the lever", { moods: ["cheering", "calm", "calm", "calm"] }, (_, props) =>
        props.pressLever(),
      ),
    ],
    drama: [
      scene("the opening", {}, (house) => house.assemble(), 0.55),
      scene(
        "through the ceiling",
        { ...ducking, threat: "meteors" },
        (house) => house.losePiece(7, false, ""),
        0.85,
      ),
      scene(
        "the blast",
        { ...ducking, left: 6, threat: "zorgons" },
        (house) => house.losePiece(5, true, ""),
        0.2,
        1,
      ),
      scene(
        "torn off",
        { ...ducking, left: 4, threat: "meteors" },
        (house) => house.losePiece(3, false, ""),
        0.55,
        1,
      ),
      scene("mended", { left: 5 }, (house) => house.regainPiece(6), 0.5),
      scene(
        "rebuilt",
        { left: 2 },
        (house, _, clock) => comeHome(house, [0], { color: "red" }, clock),
        0.5,
      ),
      scene(
        "coming home",
        {},
        (house, _, clock) => comeHome(house, [0], { color: "red" }, clock),
        0.6,
      ),
      scene(
        "home",
        { left: 2 },
        (house, _, clock) => comeHome(house, [0], { color: "red" }, clock),
        0,
        Infinity,
      ),
      scene("scattered", { left: 0 }, (house, _, clock) => scatter(house, clock), 0, Infinity),
    ],
  };

  const sheet = document.createElement("div");
  Object.assign(sheet.style, {
    display: "grid",
    grid: `auto / repeat(3, ${width}px)`,
    gap: "8px",
    padding: "8px",
    fontSize: "12px",
  });
  document.getElementById("screen").replaceChildren(sheet);
  document.body.className = "";
  for (const { name, count, moment, act, part, skipped } of groups[group]) {
    const clock = stoppedClock(skipped, part);
    const house = new House(count, players, clock);
    const cell = document.createElement("div");
    cell.append(house.element, name);
    sheet.append(cell);
    house.show(moment);
    act?.(house, new Props(house.sky, clock), clock);
  }
  await new Promise((resolve) => setTimeout(resolve, 200));
  return document.querySelectorAll(".house").length;
};
