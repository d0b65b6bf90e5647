$(BUILD)/src/pending.o: src/cli src/screens
