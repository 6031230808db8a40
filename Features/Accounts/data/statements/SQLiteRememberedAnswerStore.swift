import CoreDatabase
import CoreDomain

/// Keeps each answer as the text that gives it on the command line.
struct SQLiteRememberedAnswerStore: RememberedAnswerStore {
    let connection: Connection

    func answers(for account: Account, layout: String) throws -> [StatementAnswer] {
        try connection.rows(
            """
            SELECT topic, answer FROM statement_answers
            WHERE account_id = \(account.id) AND layout = \(layout)
            """
        ) { row in
            try StatementAnswer(row["topic"], typed: row["answer"])
        }
    }

    func remember(_ answer: StatementAnswer, for account: Account, layout: String) throws {
        // Writing the same answer again would make an undo step that changes nothing.
        try connection.execute(
            """
            INSERT INTO statement_answers (account_id, layout, topic, answer)
            VALUES (\(account.id), \(layout), \(answer.topic), \(answer.text))
            ON CONFLICT DO UPDATE SET answer = excluded.answer WHERE answer != excluded.answer
            """
        )
    }
}

extension StatementAnswer.Topic: SQLConvertible {}
