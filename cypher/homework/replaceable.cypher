// Which dishes use an ingredient that another can replace?
// Return each one's name once, in alphabetical order.
MATCH (dish:Dish)-[:USES]->(:Ingredient)<-[:REPLACES]-(:Ingredient)
RETURN DISTINCT dish.name AS dish
ORDER BY dish
