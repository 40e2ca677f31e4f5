"""A whole game in PettingZoo, between agents that pick any action that the mask allows."""

from zathura_game.adapters.pettingzoo import env

table = env(players=3)
table.reset(seed=1)
for seat, agent in enumerate(table.agents):
    table.action_space(agent).seed(seat)

for agent in table.agent_iter():
    observation, reward, terminated, truncated, info = table.last()
    if terminated or truncated:
        print(f"{agent} scores {reward:g}")
        table.step(None)
    else:
        table.step(table.action_space(agent).sample(observation["action_mask"]))
