import CorePresentation

struct CategoryCommands {
    let add: AddRuleUseCase
    let list: ListRulesUseCase
    let remove: RemoveRuleUseCase
    let rename: RenameCategoryUseCase

    var all: [Command] {
        [
            Command(
                "rule add",
                "Give a category to a payee's transactions, also to old ones that have none.",
                examples: ["rule add corner Groceries"],
                Argument("TEXT", "A part of the payee, in any letter case.", .text),
                Argument("CATEGORY", "The category to give.", .text)
            ) { text, category in
                try await .change { await add.execute(text, category: category, consent: $0) }
            },
            Command("rule list", "Show the rules.") { Report(try await list.execute().get()) },
            Command(
                "rule remove",
                "Remove a rule. Transactions keep their category.",
                examples: ["rule remove corner"],
                Argument("RULE", "Its text or its id.", .text)
            ) { rule in
                Report(try await remove.execute(rule).get())
            },
            Command(
                "category rename",
                "Rename a category everywhere, or merge it into another.",
                examples: ["category rename Home Household"],
                Argument("CATEGORY", "Its name now.", .text),
                Argument("NEW", "A new name, or that of another category.", .text)
            ) { old, new in
                let change = try await rename.execute(old, to: new).get()
                return Report(change.sentence, json: ["category": change.value])
            },
        ]
    }
}
