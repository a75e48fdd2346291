import { init, loadTowns, NameModel } from "bukva/names";

await init();
const model = NameModel.train(await loadTowns("de"));
const { names } = model.generate({ count: 10, seed: 1 });
document.querySelector("output")?.append(names.join(", "));
