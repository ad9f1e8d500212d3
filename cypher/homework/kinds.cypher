// Make each kind of ingredient one node, (:Kind {name}). Join every ingredient that has
// a kind to it, as (ingredient)-[:IS_A]->(kind), and remove its property kind.
MATCH (ingredient:Ingredient)
WHERE ingredient.kind IS NOT NULL
MERGE (kind:Kind {name: ingredient.kind})
CREATE (ingredient)-[:IS_A]->(kind)
REMOVE ingredient.kind
