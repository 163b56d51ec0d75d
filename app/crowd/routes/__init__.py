"""The five collections' routes, in the order in which a platform uses them."""

from app.crowd.routes import clicks, grades, sentences, translations, translators

routers = [translators.router, sentences.router, clicks.router, translations.router, grades.router]
