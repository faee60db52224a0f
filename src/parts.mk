# The parts of bot.c, in an order that defines each function before its use.
CORE := $(patsubst %,src/game/%.c,inventory cards rules legality protocol) \
	$(patsubst %,src/eval/%.c,distance inputs network packing network_evaluator) \
	$(patsubst %,src/search/%.c,node beam)
