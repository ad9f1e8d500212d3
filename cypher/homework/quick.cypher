// For every vegetable, return its name and how many dishes of under 30 minutes use it,
// even if none does. Put the most used first.
MATCH (vegetable:Ingredient {kind: 'vegetable'})
OPTIONAL MATCH (dish:Dish)-[:USES]->(vegetable)
WHERE dish.minutes < 30
RETURN vegetable.name AS vegetable, count(dish) AS dishes
ORDER BY dishes DESC
