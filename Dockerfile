FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
# Pruning spares TypeScript, a third of the size, because valibot names it as an optional peer.
RUN npm prune --omit=dev --ignore-scripts && rm -rf node_modules/typescript node_modules/@typescript

FROM node:24-slim
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/data /app/data
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/stolik && install -d -o node -g node -m 700 /data

# This makes /data/stolik the default folder. STOLIK_DATA would conflict with STOLIK_DATABASE_URL.
ENV XDG_DATA_HOME=/data
ENV STOLIK_HOST=0.0.0.0
ENV STOLIK_PORT=3000
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.STOLIK_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell or npm in between, SIGTERM reaches the server itself.
ENTRYPOINT ["stolik"]
CMD ["serve"]
