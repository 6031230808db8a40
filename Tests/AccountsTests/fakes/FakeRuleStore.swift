@testable import Accounts

struct FakeRuleStore: RuleStore {
    let storage: FakeStorage

    func all() -> [Rule] {
        storage.tables.rules
    }

    func add(_ rule: Rule) -> Rule {
        storage.lasting.lastRuleID += 1
        let added = Rule(id: storage.lasting.lastRuleID, text: rule.text, category: rule.category)
        storage.tables.rules.append(added)
        return added
    }

    func delete(_ rule: Rule) {
        storage.tables.rules.removeAll { $0.id == rule.id }
    }
}
