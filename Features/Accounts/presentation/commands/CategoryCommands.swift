import CorePresentation

/// The commands for categories, and for the rules that give them.
struct CategoryCommands {
    let addRule: AddRuleUseCase
    let listRules: ListRulesUseCase
    let removeRules: RemoveRulesUseCase
    let renameCategory: RenameCategoryUseCase
    let names: NameFormats

    var all: [Command] { [ruleAdd, ruleList, ruleRemove, categoryRename] }

    private var ruleAdd: Command {
        Command(
            "rule add",
            "Give a category or a tidy name to a payee's transactions, also to old ones.",
            examples: ["rule add corner Groceries", "rule add 'amzn mktp' --payee Amazon"],
            Argument("TEXT", "A part of the payee or the bank's text, in any letter case.", .text),
            Argument(optional: "CATEGORY", "The category to give.", names.category),
            Option("payee", "NAME", "The payee to give. The bank's text is kept.", .text)
        ) { text, category, payee in
            guard category != nil || payee != nil else {
                throw UsageError("Give a CATEGORY, or --payee NAME, or both.")
            }
            let draft = RuleDraft(text: text, category: category ?? "", payee: payee ?? "")
            return try await Report.change { consent in
                await addRule.execute(draft, consent: consent)
            }
        }
    }

    private var ruleList: Command {
        Command("rule list", "Show the rules.") {
            Report(try await listRules.execute().get())
        }
    }

    private var ruleRemove: Command {
        Command(
            "rule remove",
            "Remove rules. Transactions keep their category and payee.",
            examples: ["rule remove corner"],
            Argument(each: "RULE", "Its text or its id.", .text)
        ) { textsOrIDs in
            let change = try await removeRules.execute(textsOrIDs).get()
            return Report(change.map(\.objectOrList))
        }
    }

    private var categoryRename: Command {
        Command(
            "category rename",
            "Rename a category everywhere, or merge it into another.",
            examples: ["category rename Home Household"],
            Argument("CATEGORY", "Its name now.", names.category),
            Argument("NEW", "A new name, or that of another category.", names.category)
        ) { name, newName in
            let change = try await renameCategory.execute(name, to: newName).get()
            return Report(change.sentence, json: ["category": change.value])
        }
    }
}
